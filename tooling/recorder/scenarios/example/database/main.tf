variable "subnet_ids" {
  type = list(string)
}

resource "terraform_data" "subnet_group" {
  input = var.subnet_ids

  provisioner "local-exec" {
    command = "sleep 1"
  }
}

resource "terraform_data" "postgres" {
  input = terraform_data.subnet_group.id

  provisioner "local-exec" {
    command = "sh ${path.module}/create.sh"
  }
}

output "endpoint" {
  value = terraform_data.postgres.id
}
